//! Words that only the browser needs.

words! {
    web_how_to_swipe = "Swipe to slide the tiles. Equal tiles join.", "滑动屏幕移动方块，相同的方块会合并。";
    web_how_to_press = "Use the arrow keys, or drag, to slide the tiles. Equal tiles join.",
        "用方向键或拖动鼠标移动方块，相同的方块会合并。";
    web_empty = "Empty", "空";
    web_paste = "Paste a game or a board here", "在此粘贴对局或棋盘";
    web_import = "Import this text", "导入这段文字";
    web_copy = "Copy this:", "请复制：";
    web_update = "A new version is ready. Reload", "新版本已就绪，重新加载";
    web_no_network = "the coach could not be downloaded, so a weaker one stands in",
        "无法下载教练，暂时使用较弱的教练";
    web_no_worker = "the coach could not be started", "无法启动教练";
    web_storage_refused = "the browser refuses this site storage", "浏览器不允许本网站存储数据";
    web_storage_full = "the browser's storage is full", "浏览器的存储空间已满";
    web_storage_newer = "a newer version has stored games here; reload the page",
        "存档来自更新的版本，请重新加载页面";
    web_storage_missing = "the browser no longer has that game", "浏览器中已没有该对局";
    web_crashed = "The game stopped on an error. Reload", "游戏因错误而停止，重新加载";
}

//! Words that only the window needs.

words! {
    window_title = "2048 - twenty48", "2048 - twenty48";
    window_no_display = "there is no display to open a window on; run `twenty48` to play in the terminal",
        "没有可用的显示器，无法打开窗口；运行 `twenty48` 可在终端中游玩";
    window_no_opengl = "the window needs OpenGL 2, which this display lacks; run `twenty48` to play in the terminal",
        "窗口需要 OpenGL 2，但当前显示器不支持；运行 `twenty48` 可在终端中游玩";
    window_failed(cause: &str) = "no window could be opened on this display ({cause}); run `twenty48` to play in the terminal",
        "无法打开窗口（{cause}）；运行 `twenty48` 可在终端中游玩";
    window_lost = "the display went away; run `twenty48` to carry on in the terminal",
        "与显示器的连接已断开；运行 `twenty48` 可在终端中继续";
    window_no_chinese_font = "No Chinese font is installed. Install one, such as Noto Sans CJK, or run: twenty48 window --lang en",
        "没有安装中文字体。请安装一种（例如 Noto Sans CJK），或运行：twenty48 window --lang en";

    window_how_to_play = "Slide the tiles with the arrow keys, or drag the board. Equal tiles join.",
        "用方向键或拖动棋盘来移动方块，相同的方块会合并。";
    window_advised = "Best", "最佳";
    window_played = "Played", "实走";
    window_drop = "Drop the file to import it", "松开即可导入文件";
}

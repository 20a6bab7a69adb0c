//! Words of the menus, lists and help.

use twenty48_rules::Tile;

words! {
    carry_on = "Continue", "继续";
    choose_game = "New game: size and mode", "新游戏：选择大小和模式";
    todays_game = "Daily game", "每日挑战";
    games = "Past games", "历史对局";
    statistics = "Statistics", "统计";
    settings = "Settings", "设置";
    review_this = "Review this game", "复盘本局";
    replay_this = "Replay this game", "回放本局";
    share_this = "Share this game", "分享本局";
    export_this = "Export this game", "导出本局";
    export = "Export", "导出";
    import = "Import a game", "导入对局";

    start = "Start", "开始";
    mode = "Mode", "模式";
    size = "Size", "大小";
    rows = "Rows", "行数";
    columns = "Columns", "列数";
    goal = "Goal", "目标";
    fours = "Chance of a 4", "出 4 的概率";
    step_down(setting: &str) = "{setting}: previous", "{setting}：上一个";
    step_up(setting: &str) = "{setting}: next", "{setting}：下一个";
    about_classic = "Make the goal tile, then play on for the highest score.", "合成目标方块，然后继续挑战最高分。";
    about_sprint = "Make the goal tile in the shortest time.", "用最短的时间合成目标方块。";
    about_blitz = "Score all you can before time runs out.", "在时间用完之前尽量多得分。";
    about_daily = "Everyone gets the same game today. Play every day to build a streak.", "今天所有人玩同一局，每天挑战可保持连续记录。";

    theme = "Theme", "主题";
    theme_automatic = "Automatic", "自动";
    theme_classic = "Classic", "经典";
    theme_dark = "Dark", "深色";
    theme_high_contrast = "High contrast", "高对比度";
    animation = "Animation", "动画";
    slow = "Slow", "慢";
    normal = "Normal", "正常";
    fast = "Fast", "快";
    on = "On", "开";
    off = "Off", "关";
    sound = "Sound", "声音";
    volume = "Volume", "音量";
    language = "Language / 语言", "语言 / Language";

    no_games = "No game has been played yet.", "还没有玩过任何对局。";
    page_of(page: usize, pages: usize) = "Page {page} of {pages}", "第 {page} 页，共 {pages} 页";
    newer = "Newer", "较新";
    older = "Older", "较早";
    id = "Id", "编号";
    date = "Date", "日期";
    game = "Game", "对局";
    state = "State", "状态";
    top_tile = "Top tile", "最大方块";
    top_tiles = "Top tiles", "最大方块";
    games_played = "Games", "局数";
    wins = "Wins", "获胜";
    streak = "Daily streak", "连续挑战";
    scores_over_time(size: &str) = "Scores on {size}", "{size} 的得分走势";
    best_list(contest: &str) = "Best: {contest}", "最佳成绩：{contest}";
    older_games(games: usize) = "Older games: {games}. Add --all to list them.", "还有 {games} 局较早的对局，加上 --all 可全部列出。";

    import_kinds = "twenty48 reads its own records, 2048verse replays, saves of the original web game and of GNOME 2048, and typed or hex boards.",
        "可以导入 twenty48 的对局记录、2048verse 回放、原版网页游戏和 GNOME 2048 的存档，以及手写或十六进制的棋盘。";
    import_in_window = "Drop a file on this window, or paste its text.", "把文件拖到这个窗口，或粘贴其内容。";
    import_in_terminal = "Paste its text here, or quit and run: twenty48 import FILE", "在此粘贴其内容，或退出后运行：twenty48 import 文件";
    imported_as(id: &str) = "Imported as {id}. Run twenty48 to play on.", "已导入为 {id}，运行 twenty48 即可继续。";
    imported_finished(id: &str) = "Imported as {id}. Run twenty48 review to see how it went.", "已导入为 {id}，运行 twenty48 review 即可复盘。";
    pick_file = "Choose a file", "选择文件";

    how_to_play(goal: Tile) = "Slide the tiles. Two equal tiles that meet join into one, and each move brings a new tile. Make {goal} to win.",
        "滑动方块，两个相同的方块相遇就会合并，每走一步会出现一个新方块。合成 {goal} 即获胜。";
    how_to_swipe = "Swipe or drag to slide, or use the keys.", "滑动或拖动即可移动，也可以使用按键。";
    key_slide = "Slide; also WASD or hjkl", "移动，也可用 WASD 或 hjkl";
    key_hint = "Hint; Enter plays it", "提示，按 Enter 照走";
    key_autoplay = "Autoplay; + and - set its speed", "自动游玩，+ 和 - 调整速度";
    key_review = "Review or replay this game", "复盘或回放本局";
    key_lists = "Past games, statistics", "历史对局、统计";
    key_mute = "Sound on or off", "打开或关闭声音";
    key_menu = "Menu: size, mode, settings", "菜单：大小、模式、设置";
    in_replay = "In a replay or review", "回放和复盘时";
    key_step = "One move back or on", "后退或前进一步";
    key_moments = "Ten moves; in a review, a key moment", "十步；复盘时跳到关键时刻";
    key_jump = "Jump through the game", "跳到对局的任意位置";
    key_play = "Play through, and its speed", "连续播放及其速度";
    about_saving = "Every move is saved. Undo, hints and autoplay mark a game as assisted, and assisted games have best lists of their own.",
        "每一步都会自动保存。撤销、提示和自动游玩会把对局标记为有辅助，这类对局单独排名。";
}

//! Words of the game being played.

use twenty48_rules::Tile;

words! {
    slide_up = "Slide up", "向上滑动";
    slide_down = "Slide down", "向下滑动";
    slide_left = "Slide left", "向左滑动";
    slide_right = "Slide right", "向右滑动";

    score = "Score", "得分";
    best = "Best", "最佳";
    moves = "Moves", "步数";
    time = "Time", "用时";
    time_left = "Time left", "剩余";
    board(rows: usize, columns: usize) = "Board, {rows} rows of {columns}", "棋盘，{rows} 行 {columns} 列";
    empty_cell(row: usize, column: usize) = "Row {row}, column {column}: empty", "第 {row} 行第 {column} 列：空";
    tile_cell(row: usize, column: usize, tile: Tile) = "Row {row}, column {column}: {tile}", "第 {row} 行第 {column} 列：{tile}";

    undo = "Undo", "撤销";
    new_short = "New", "新游戏";
    new_game = "New game", "新游戏";
    pause = "Pause", "暂停";
    resume = "Resume", "继续";
    keep_playing = "Keep playing", "继续玩";
    share = "Share", "分享";
    menu = "Menu", "菜单";
    help = "Help", "帮助";
    back = "Back", "返回";
    quit = "Quit", "退出";

    moved(way: &str, tile: Tile, row: usize, column: usize) =
        "Moved {way}. New {tile} at row {row}, column {column}.",
        "向{way}移动。新的 {tile} 在第 {row} 行第 {column} 列。";
    merged(way: &str, gained: u64, score: u64, tile: Tile, row: usize, column: usize) =
        "Moved {way} for {gained} points, {score} in all. New {tile} at row {row}, column {column}.",
        "向{way}移动，得 {gained} 分，共 {score} 分。新的 {tile} 在第 {row} 行第 {column} 列。";
    blocked(way: &str) = "Nothing can move {way}.", "无法向{way}移动。";
    is_over = "The game is over.", "游戏已结束。";
    nothing_to_undo = "There is no move to undo.", "没有可以撤销的一步。";
    undone(score: u64) = "Move taken back. Score {score}.", "已撤销一步，得分 {score}。";
    started(size: &str) = "New {size} game.", "新的 {size} 对局。";
    last_game_kept = "The last game is kept under Past games.", "上一局已保存在“历史对局”中。";
    result_kept = "Your result stands. This game goes on as a copy.", "原成绩已保留，这局将作为副本继续。";
    resumed = "Resumed.", "已继续。";
    resumed_at(score: u64, moves: usize) = "Game resumed at move {moves}, with {score} points.", "继续对局：第 {moves} 步，{score} 分。";
    back_at_board = "Back at the board.", "已回到棋盘。";
    sound_on = "Sound on.", "声音已打开。";
    sound_off = "Sound off.", "已静音。";

    paused = "Paused", "已暂停";
    board_hidden = "The board is hidden while the clock stands.", "计时暂停时棋盘会隐藏。";
    you_win = "You win!", "你赢了！";
    game_over = "Game over!", "游戏结束！";
    won_and_over = "You win! Game over!", "你赢了！游戏结束！";
    time_up = "Time is up!", "时间到！";
    reached(goal: Tile, moves: usize) = "You made {goal} on move {moves}.", "你在第 {moves} 步合成了 {goal}。";
    playing_on(goal: Tile) = "You made {goal}, and the game goes on.", "已合成 {goal}，游戏继续。";
    sprinted(goal: Tile, time: &str) = "You made {goal} in {time}.", "你用 {time} 合成了 {goal}。";
    result(score: u64, top: Tile) = "{score} points, top tile {top}.", "得分 {score}，最大方块 {top}。";
    move_limit = "The move limit is reached.", "已达到步数上限。";
    new_best = "A new best!", "新纪录！";
    new_assisted_best = "A new best, with help.", "辅助对局的新纪录。";
    streak_line(days: usize) = "Daily streak: {days}.", "已连续挑战 {days} 天。";

    splits = "Splits", "分段用时";
    tile = "Tile", "方块";
    against_best = "vs best", "对比最佳";
    sprint_help(goal: Tile) = "Make {goal} as fast as you can. The clock starts with your first move.", "尽快合成 {goal}，走出第一步时开始计时。";

    share_daily(date: &str, score: u64, top: Tile, streak: usize) =
        "twenty48 daily {date}: {score} points, top tile {top}, streak {streak}",
        "twenty48 每日挑战 {date}：{score} 分，最大方块 {top}，连续 {streak} 天";
    share_daily_assisted(date: &str, score: u64, top: Tile, streak: usize) =
        "twenty48 daily {date}: {score} points with help, top tile {top}, streak {streak}",
        "twenty48 每日挑战 {date}：{score} 分（有辅助），最大方块 {top}，连续 {streak} 天";
    copied(text: &str) = "Copied: {text}", "已复制：{text}";
    exported(place: &str) = "Saved as {place}", "已保存为 {place}";
    imported(score: u64, moves: usize) = "Imported a game at move {moves}, with {score} points.", "已导入对局：第 {moves} 步，{score} 分。";

    not_saving(cause: &str) = "Not saving: {cause}", "未保存：{cause}";
    forked = "This game was also played elsewhere, so it goes on here as a copy. Both are kept.", "这局游戏也在别处进行过，这里将作为副本继续，两局都会保留。";
    damaged(cause: &str) = "The last game could not be read, and was left as it is: {cause}", "无法读取上一局，已原样保留：{cause}";
    cannot_open(cause: &str) = "That game could not be opened: {cause}", "无法打开该对局：{cause}";
    bad_link(cause: &str) = "That link is not a game: {cause}", "该链接不是有效的对局：{cause}";
    import_failed(cause: &str) = "Not imported: {cause}", "未能导入：{cause}";
    export_failed(cause: &str) = "Not exported: {cause}", "未能导出：{cause}";
    failed(cause: &str) = "That did not work: {cause}", "操作失败：{cause}";
}

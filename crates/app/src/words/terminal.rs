//! Words that only the terminal and the desktop's store need.

words! {
    cause_damaged(path: &str) = "the store is damaged and was left as it is; move it away to start a new one: {path}", "存档已损坏，未作改动；将它移走即可新建存档：{path}";
    cause_newer(path: &str) = "the store is from a newer release; update twenty48 to use it: {path}", "存档来自更新的版本，请升级 twenty48：{path}";
    cause_read_only(path: &str) = "the store is read-only: {path}", "存档是只读的：{path}";
    cause_full(path: &str) = "the disk is full: {path}", "磁盘已满：{path}";
    cause_disk(path: &str) = "the disk is full or failing: {path}", "磁盘已满或出现故障：{path}";
    cause_busy(path: &str) = "another program has locked the store: {path}", "存档被另一个程序锁定：{path}";
    cause_homeless = "there is no home folder; set TWENTY48_HOME to a folder", "找不到主目录，请将 TWENTY48_HOME 设为一个文件夹";
    cause_thinker_stopped = "its thread stopped", "它的线程已停止";
    cause_no_such_game(id: &str) = "the store has no game {id}", "存档中没有对局 {id}";

    terminal_too_small = "The terminal is too small for this board. Enlarge it, or press Esc for the menu or q to quit.", "终端太小，放不下这个棋盘。请放大窗口，或按 Esc 打开菜单、按 q 退出。";
    terminal_more = "more", "更多";

    plain_welcome = "Type left, right, up or down (or a, d, w, s), then Enter. Also: board, undo, new, hint, menu, help, quit.", "输入 左、右、上、下（或 a、d、w、s）后按回车。还可输入：棋盘、撤销、新游戏、提示、菜单、帮助、退出。";
    plain_unknown(word: &str) = "\"{word}\" is not a command. Type help to list them.", "“{word}”不是命令。输入 帮助 查看命令。";
    plain_nothing(word: &str) = "\"{word}\" does nothing here.", "“{word}”在这里没有作用。";
    plain_no_choice(number: &str) = "There is no choice {number} here.", "这里没有选项 {number}。";
    plain_too_long(bytes: usize) = "A line may be at most {bytes} bytes.", "一行最多 {bytes} 字节。";
    plain_choose = "Type a number to choose, or back.", "输入编号进行选择，或输入 返回。";
    plain_adjust = "Add - or + to a number to step its setting, as in 2-.", "在编号后加 - 或 + 可调整该项，例如 2-。";
    plain_paste = "Paste a game or a board, then a line that says only: done", "请粘贴对局或棋盘，然后单独输入一行：完成";
    plain_help = "Type a key's letter or one of these words, then Enter: left, right, up, down, board, undo, new, hint, menu, back, help, quit. Several may share a line.", "输入按键的字母或以下词语后按回车：左、右、上、下、棋盘、撤销、新游戏、提示、菜单、返回、帮助、退出。一行可以输入多个。";

    typed_up = "up", "上";
    typed_down = "down", "下";
    typed_left = "left", "左";
    typed_right = "right", "右";
    typed_board = "board", "棋盘";
    typed_undo = "undo", "撤销";
    typed_new = "new", "新游戏";
    typed_hint = "hint", "提示";
    typed_menu = "menu", "菜单";
    typed_back = "back", "返回";
    typed_help = "help", "帮助";
    typed_quit = "quit", "退出";
    typed_done = "done", "完成";
}

//! Words of hints, autoplay, replays and reviews.

use twenty48_rules::Tile;

words! {
    hint = "Hint", "提示";
    thinking = "Thinking…", "思考中…";
    best_is_up = "The best move is up.", "最佳走法是向上。";
    best_is_down = "The best move is down.", "最佳走法是向下。";
    best_is_left = "The best move is to the left.", "最佳走法是向左。";
    best_is_right = "The best move is to the right.", "最佳走法是向右。";
    as_good = "as good", "一样好";
    no_move = "blocked", "走不动";
    hint_scale = "Longer is better. Each percentage is future score given up.", "横条越长越好，百分比是该走法会损失的今后得分。";
    hint_rough_scale = "Longer is better. The percentages are a rough guide.", "横条越长越好，百分比仅供参考。";
    coach_failed(cause: &str) = "The coach could not answer: {cause}", "教练无法回答：{cause}";

    autoplay = "Autoplay", "自动";
    stop = "Stop", "停止";
    autoplay_help = "The coach is playing. Make any move to take over.", "教练正在游玩，走任意一步即可接手。";
    autoplay_stopped = "Autoplay stopped.", "已停止自动游玩。";
    took_over = "You have taken over.", "你已接手。";
    slower = "Slower", "减速";
    faster = "Faster", "加速";
    pace_slowest = "Speed: 1 move a second", "速度：每秒 1 步";
    pace(moves: u32) = "Speed: {moves} moves a second", "速度：每秒 {moves} 步";
    pace_full = "Speed: as fast as it goes", "速度：最快";

    replay = "Replay", "回放";
    play = "Play", "播放";
    previous = "Previous", "上一步";
    next = "Next", "下一步";
    final_score = "Final", "终局";
    move_of(at: usize, moves: usize) = "After move {at} of {moves}", "第 {at} 步之后，共 {moves} 步";
    play_on_here = "Play on from here", "从这里接着玩";
    try_again_here = "Try again from here", "从这里重来";
    branched(number: usize) = "A new game, from move {number}. The old one is kept.", "从第 {number} 步开始新的对局，原对局已保留。";
    step_back_first = "The game ends here. Step back to play on.", "对局在这里已经结束，请先后退几步。";
    no_moves = "This game has no moves yet.", "这局还没有走过任何一步。";
    finish_race_first = "Finish this timed game first.", "请先完成这局计时对局。";

    review = "Review", "复盘";
    reviewing = "Reviewing the game…", "正在复盘…";
    reviewed(accuracy: u32) = "Accuracy {accuracy} out of 100.", "准确率 {accuracy} 分，满分 100。";
    accuracy = "Accuracy", "准确率";
    blunders = "Blunders", "败着";
    mistakes = "Mistakes", "失误";
    inaccuracies = "Inaccuracies", "欠佳";
    prospects = "Prospects", "局面前景";
    about_prospects = "Prospects are the chance that a fair player gets through what lies ahead.", "局面前景是指一位中等水平的玩家能闯过接下来局面的概率。";
    moments = "The moments that decided it", "决定胜负的关键时刻";
    next_moment = "Next error", "下一失误";
    no_moments = "No single move cost much.", "没有哪一步造成明显损失。";
    before_the_move = "Before", "走之前";
    after_played(way: &str) = "Played: {way}", "实战：向{way}";
    after_better(way: &str) = "Better: {way}", "更好：向{way}";
    last_position = "The last position", "最后的局面";

    verdict_forced = "forced", "唯一走法";
    verdict_best = "best", "最佳";
    verdict_fine = "fine", "不错";
    verdict_inaccuracy = "inaccuracy", "欠佳";
    verdict_mistake = "mistake", "失误";
    verdict_blunder = "blunder", "败着";
    move_verdict(number: usize, verdict: &str) = "Move {number}: {verdict}", "第 {number} 步：{verdict}";
    played_forced(played: &str) = "You could only move {played}.", "你只能向{played}。";
    played_best(played: &str) = "You moved {played}, and nothing was better.", "你向{played}走，这是最好的走法。";
    played_fine(played: &str, best: &str) = "You moved {played}; moving {best} was a little better.", "你向{played}走，向{best}会稍好一点。";
    played_error(played: &str, best: &str) = "You moved {played}; moving {best} was better.", "你向{played}走，向{best}更好。";

    reason_end(percent: u32, best: &str) =
        "Your move left a {percent}% risk that the next tile would end the game. Moving {best} had no such risk.",
        "这样下一个方块有 {percent}% 的概率结束游戏，向{best}则没有这个风险。";
    reason_likelier_end(percent: u32, best: &str, instead: u32) =
        "Your move left a {percent}% risk that the next tile would end the game. Moving {best} risked only {instead}%.",
        "这样下一个方块有 {percent}% 的概率结束游戏，向{best}则只有 {instead}%。";
    reason_left_corner(tile: Tile, best: &str) =
        "Your move pulled the {tile} out of its corner. Moving {best} kept the largest tile in one.",
        "这一步把 {tile} 拉出了角落，向{best}可以让最大的方块留在角上。";
    reason_corner(percent: u32, tile: Tile) =
        "Your move left a {percent}% risk of having to pull the {tile} out of its corner next.",
        "这样下一步有 {percent}% 的概率不得不把 {tile} 拉出角落。";
    reason_missed_merge(tile: Tile, best: &str) =
        "Moving {best} would have made a {tile}. Your move broke that pair up.",
        "向{best}可以合成 {tile}，而这一步拆散了那一对方块。";
    reason_trapped(tile: Tile) =
        "Your move shut a {tile} in among much larger tiles, where it cannot merge.",
        "这一步把一个 {tile} 困在了大方块之间，无法合并。";
    reason_separated(tile: Tile, other: Tile, best: &str) =
        "Your move left the {tile} and the {other} apart. Moving {best} had them side by side.",
        "这一步让 {tile} 和 {other} 分开了，向{best}可以让它们相邻。";
    reason_crowded(empty: usize, best: &str, instead: usize) =
        "Moving {best} kept more room: {instead} empty cells, against {empty}.",
        "向{best}能留出更多空间：{instead} 个空格，而不是 {empty} 个。";
    reason_outlook(best: &str) =
        "Looking ahead, the board after moving {best} is less likely to jam.",
        "往后推演，向{best}之后的局面更不容易卡死。";

    luck_even = "Luck played little part.", "运气影响不大。";
    luck_good(percent: u32) = "The tiles were kind: they gave back {percent}% of what your moves lost.", "运气不错：新方块弥补了你 {percent}% 的走法损失。";
    luck_bad(tiles: u32, moves: u32) = "The tiles were unkind: bad luck did {tiles}% of the harm, and your moves {moves}%.", "运气不佳：损失中 {tiles}% 来自运气，{moves}% 来自走法。";
}

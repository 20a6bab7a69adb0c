# shellcheck shell=bash disable=SC2154
# Each program's main job, as a user does it, for `platforms` to try on every build. The files go
# into its folder $work.

expect() {
  [[ $3 == "$2" ]] || { echo "Expected $1 to be '$2', but found '$3'." >&2 && exit 1; }
}

eventually() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.2
  done
  echo "Waited a minute for: $*" >&2
  exit 1
}

# The archive of the program $2, unpacked in $1.
check_contents() {
  grep -q "^$2 [0-9]" "$1/README.txt"
  grep -q "^MIT License" "$1/LICENSE.txt"
  grep -q "^serde_json [0-9]" "$1/THIRD-PARTY.txt"
  grep -qi "ubuntu font licence" "$1/THIRD-PARTY.txt"
  grep -q "^.TH $2 " "$1/share/man/man1/$2.1"
  bash -c 'source "$0" && complete -p "$1"' "$1/share/bash-completion/completions/$2" "$2" >/dev/null
}

moves_up() { xdotool key Up && (($("$1" show --json | jq .moves) > 4)); }
is_closed() { ! xdotool getwindowname "$1" &>/dev/null; }

new_player() {
  TWENTY48_HOME=$(mktemp -d "$work/Zoë 游戏 XXX")
  export TWENTY48_HOME
}

# The program $1 plays in two sittings, and reviews the game.
play_and_review() {
  new_player
  echo "up left down right" | "$1" --seed 7 >/dev/null
  echo "up left" | "$1" >/dev/null
  expect "the resumed game's moves" 6 "$("$1" show --json | jq .moves)"
  printf 'up left down right\n%.0s' {1..200} | "$1" >/dev/null
  expect "the game, which is the same on every system" "true 253 3072" \
    "$("$1" show --json | jq -j '.over, " ", .moves, " ", .score')"
  "$1" review --json | jq -e '0 < .accuracy and .accuracy < 100 and (.moments | length) > 0' >/dev/null
}

# The command after $1 opens the window, and the program $1 must then have the move that is made there.
play_in_window() {
  local game=$1 window
  shift
  new_player
  echo "up left down right" | "$game" --seed 7 >/dev/null
  "$@" </dev/null >"$work/log" 2>&1 &
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^2048 - twenty48$')
  xdotool windowfocus --sync "$window"
  # Keys are lost until the window has noticed its focus.
  eventually moves_up "$game"
  xdotool key q
  eventually is_closed "$window"
  wait $!
}

# The program $1 makes a book of real photos, whose paths are long and not ASCII.
crop_and_print() {
  local folder deep photos=(../shared/data/photos/people/*.jpg) model=(../shared/data/models/*.onnx)
  folder=$(mktemp -d "$work/Фото 写真 XXX")
  deep=$(printf 'Übernachtung bei Großmutter %s/' {1..10})
  mkdir -p "$folder/in/$deep"
  cp "${photos[0]}" "$folder/in/$deep/生日 🎂.jpg"
  cp "${photos[1]}" "$folder/in/été.jpg"
  cp "${model[0]}" "$folder/model.onnx"
  (
    cd "$folder" || exit
    export SQUARECROP_CACHE=$folder/cache
    expect "the squares" "written faces written faces " "$("$1" in 5cm --out book --pdf book.pdf \
      --model model.onnx --group cut --json | jq -j '.status, " ", .placed, " "')"
    expect "the PDF's pages" 2 "$(pdfinfo book.pdf | awk '/^Pages:/ { print $2 }')"
    mv "in/$deep/生日 🎂.jpg" "in/$deep/Geburtstag.jpg"
    "$1" --out book --offline
    expect "the renamed book" "${deep}Geburtstag-591.jpg été-591.jpg" \
      "$(find book -name '*.jpg' -printf '%P\n' | sort | paste -sd ' ')"
  )
}

# The command opens squarecrop's page in the browser, and ends when Done is pressed there.
open_page() {
  local address
  rm -f "$work/opened"
  SQUARECROP_CACHE=$work/cache "$@" </dev/null >"$work/log" 2>&1 &
  eventually test -s "$work/opened"
  address=$(<"$work/opened")
  curl -fsS --noproxy '*' "$address" | grep "Make a photo book" >/dev/null
  curl -fsS --noproxy '*' -X POST -H "Origin: ${address%/*/}" "${address}done" >/dev/null
  wait $!
}

# The command is a Python, in which the teacher plays the Gymnasium environment to 512.
play_in_python() {
  TWENTY48_CACHE=$work/cache "$@" - <<'PYTHON'
import gymnasium
import twenty48

env = gymnasium.make("twenty48:Twenty48-v0", goal=512)
board, _ = env.reset(seed=7)
is_over = False
while not is_over:
    board, _, is_over, _, _ = env.step(twenty48.hint(board, nodes=1).best)
assert twenty48.tile_values(board).max() == 512, board
PYTHON
}

#!/bin/sh
# Installs {{name}} for this user, with its menu entry, icon, completions and manual page.
# With --remove, takes those out again. Saved games and photo books are left alone.
set -eu
cd "$(dirname "$0")"

name='{{name}}'
bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}
files=$(cd share && find . -type f)

case ${1:-} in
'')
  install -D "$name" "$bin/$name"
  for file in $files; do install -D -m 644 "share/$file" "$data/$file"; done
  # The desktop's PATH may lack $bin, so the entry gets the whole path, escaped as its format asks.
  program=$(printf %s "$bin/$name" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
  entry=applications/$name.desktop
  {
    grep -v ^Exec= "share/$entry"
    printf 'Exec="%s"%s\n' "$program" "$(sed -n "s/^Exec=$name//p" "share/$entry")"
  } >"$data/$entry"
  echo "$name is now in your menu of applications, and in $bin."
  ;;
--remove)
  rm -f "$bin/$name"
  for file in $files; do rm -f "$data/$file"; done
  echo "$name is removed."
  ;;
*)
  echo "Usage: ./install.sh [--remove]" >&2
  exit 2
  ;;
esac

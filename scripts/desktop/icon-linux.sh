#!/bin/sh
# Puts the Tetris icon on the desktop and into the menu of programs. It opens the tetris.html beside this file.
set -eu

folder=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
if [ ! -f "$folder/tetris.html" ]; then
  echo "tetris.html fehlt in / is missing from: $folder" >&2
  exit 1
fi

# A desktop entry doubles its backslashes. Its command also has quoting of its own, and field codes after %.
as_value() { printf '%s' "$1" | sed 's/\\/\\\\/g'; }
as_argument() { as_value "$(printf '%s' "$1" | sed 's/["`$\\]/\\&/g; s/%/%%/g')"; }

# The desktop has its name in the user's language, such as Schreibtisch.
desktop=$(xdg-user-dir DESKTOP 2>/dev/null) || desktop=$HOME/Desktop

for place in "${XDG_DATA_HOME:-$HOME/.local/share}/applications" "$desktop"; do
  mkdir -p "$place"
  entry=$place/tetris-elements.desktop
  cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Tetris
Comment=Fill rows with falling pieces
Comment[de]=Fülle Zeilen mit fallenden Figuren
Exec=xdg-open "$(as_argument "$folder/tetris.html")"
Icon=$(as_value "$folder/tetris.png")
Categories=Game;BlocksGame;
END
  chmod +x "$entry"
done

# GNOME starts only an icon that is marked as trusted. Other desktops have no such mark.
gio set "$entry" metadata::trusted true 2>/dev/null || true

echo "Fertig / Done: $entry"

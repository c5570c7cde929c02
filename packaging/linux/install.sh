#!/bin/sh
# Adds qtsoftmax to this user's menu and commands, and opens .qtsoftmax files with it.
# The program stays in this folder, so run this again after moving it.
#
# Usage: install.sh [--remove]
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/qtsoftmax.desktop
mime=$data/mime/packages/qtsoftmax.xml
icon=$data/icons/hicolor/scalable/apps/qtsoftmax.svg
link=$HOME/.local/bin/qtsoftmax

# A command of this name that pip or pipx installed is left alone.
link_is_ours() {
    [ -L "$link" ] || return 1
    [ ! -e "$link" ] || [ -d "$(dirname "$(readlink "$link")")/_internal" ]
}

add() {
    mkdir -p "$(dirname "$entry")" "$(dirname "$mime")" "$(dirname "$icon")" "$(dirname "$link")"
    cp "$here/share/qtsoftmax.xml" "$mime"
    cp "$here/share/qtsoftmax.svg" "$icon"
    # A desktop entry escapes twice: once for the quoted argument, and once for the value.
    program=$(printf '%s' "$here/qtsoftmax" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/share/qtsoftmax.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$entry"
    if link_is_ours || [ ! -e "$link" ]; then
        ln -sf "$here/qtsoftmax" "$link"
    else
        echo "$link is another installation, and was left as it is."
    fi
    echo "qtsoftmax is in the menu, and opens .qtsoftmax files. To undo this: $0 --remove"
}

remove() {
    rm -f "$entry" "$mime" "$icon"
    if link_is_ours; then rm "$link"; fi
    echo "qtsoftmax is out of the menu. You can now delete $here"
}

case $* in
"") add ;;
--remove) remove ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime/packages" ]; then
    update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
    update-desktop-database "$data/applications"
fi

#!/bin/sh
# Put the bridgecalc in this folder into the desktop's menu of applications.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/bridgecalc.desktop"
    printf 'Exec="%s/bridgecalc" %%F\nIcon=%s/bridgecalc.png\n' "$here" "$here"
} > "$menu/bridgecalc.desktop"
echo "bridgecalc is in your menu. Run this again if you move the folder."

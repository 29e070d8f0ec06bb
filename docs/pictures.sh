#!/usr/bin/env bash
# Makes every picture in docs/images again. It needs Xvfb, xdotool, ImageMagick, Python and a graphics driver.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${HITFRAME:-} ]]; then
  cargo build
  export HITFRAME=target/debug/hitframe
fi
if [[ ${1:-} != on-display ]]; then
  exec env -u WAYLAND_DISPLAY xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' "$0" on-display
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch

# The last two seconds of a run by the autopilot, at 20 frames a second.
frames=()
film() {
  local name=$scratch/clip${#frames[@]}
  "$HITFRAME" simulate --assets assets --every 3 --size 800x600 --screenshot "$name.png" "$@" >/dev/null
  mapfile -t -O "${#frames[@]}" frames < <(printf '%s\n' "$name"-*.png | tail -n 40)
}
film --stage 1 --at boss --attack 3 --power 4 --difficulty hard --ticks 540
film --stage 3 --at boss --attack 2 --ship 3 --difficulty hard --ticks 540
film --stage 4 --at boss --attack 3 --ship 2 --difficulty insane --ticks 760
film --stage 5 --at boss --attack 5 --difficulty insane --ticks 600
film --stage 6 --at boss --attack 6 --difficulty hard --ticks 690
convert -delay 5 "${frames[@]}" -quality 45 docs/images/play.webp

# A name, the arguments, and what xdotool does before the window is captured.
capture() {
  $HITFRAME $2 --assets assets 2>/dev/null &
  local window
  window=$(xdotool search --sync --onlyvisible --name '^Hitframe')
  xdotool windowsize "$window" 1280 720 windowmove "$window" 0 0 windowfocus "$window" sleep 3 $3 sleep 1
  import -window "$window" -quality 85 "docs/images/$1.webp"
  kill $!
  wait $! || true
}
capture editor 'edit clam' 'key s sleep 0.5 key s'
capture editor-terrain 'edit assets/terrain/foundry.toml' 'key e mousemove 640 400 click --repeat 36 5'
capture editor-game '--stage 1 --at boss --autopilot' 'sleep 9 key F2'

python3 docs/chart.py

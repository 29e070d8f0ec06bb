#!/usr/bin/env bash
# Makes the pictures of play and of the sprite and terrain editors again. It needs Xvfb, xdotool, ImageMagick, img2webp and a graphics driver.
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
export XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch

# The last second and a half of a run by the autopilot, at 20 frames a second.
frames=()
film() {
  local name=$scratch/clip${#frames[@]}
  "$HITFRAME" simulate --assets assets --every 3 --size 800x600 --screenshot "$name.png" "$@" >/dev/null
  mapfile -t -O "${#frames[@]}" frames < <(printf '%s\n' "$name"-*.png | tail -n 30)
}
# Each clip ends half a second after a HITFRAME.
film --stage 1 --at boss --attack 3 --power 4 --difficulty hard --ticks 534
film --stage 4 --at boss --attack 2 --ship 2 --difficulty hard --ticks 282
film --stage 6 --at boss --attack 4 --difficulty hard --ticks 847
img2webp -lossy -q 36 -m 5 -d 50 "${frames[@]}" -o docs/images/play.webp

# A name, the arguments, and what xdotool does before the window is captured.
capture() {
  local arguments actions window
  read -ra arguments <<<"$2"
  read -ra actions <<<"$3"
  "$HITFRAME" "${arguments[@]}" --assets assets 2>/dev/null &
  window=$(xdotool search --sync --onlyvisible --name '^Hitframe')
  xdotool windowsize "$window" 1280 720 windowmove "$window" 0 0 windowfocus "$window" sleep 3 "${actions[@]}" sleep 1
  import -window "$window" -quality 85 "docs/images/$1.webp"
  kill $!
  wait $! || true
}
capture editor 'edit clam' 'key s sleep 0.5 key s sleep 0.5 key d sleep 0.3 key d sleep 0.3 key d'
capture editor-terrain 'edit assets/terrain/foundry.toml' 'key q mousemove 640 400 click --repeat 66 --delay 30 4'
capture editor-game '--stage 1 --at boss --autopilot' 'sleep 9 key F2 sleep 1 mousemove 186 215 sleep 0.3 click 1'

cargo bench --no-default-features --bench versus -- --all --chart docs/images/speed.svg

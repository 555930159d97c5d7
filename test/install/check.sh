#!/usr/bin/env bash
# Installs Sidewinder in an empty folder, as a user would, and runs it. Needs a display.
#   check.sh tarball   from `npm pack`
#   check.sh git       from the last commit of this repository
set -euo pipefail
repository=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
app=
trap '[[ -z $app ]] || kill -KILL -- "-$app" 2>/dev/null; rm -rf "$folder" || true' EXIT

fail() {
  echo "Install check failed: $1" >&2
  exit 1
}

case ${1:-} in
  tarball) source=$folder/$(cd "$repository" && npm pack --silent --pack-destination "$folder" | tail -1) ;;
  git) source=git+file://$repository ;;
  *) fail 'name "tarball" or "git"' ;;
esac

mkdir "$folder/club"
cd "$folder/club"
npm install --prefix . --no-audit --no-fund --loglevel error "$source"

expect() {
  local wanted=$1 output
  shift
  output=$(npx --no -- sidewinder "$@")
  [[ $output == *"$wanted"* ]] || fail "sidewinder $* did not print: $wanted"
}

printf 'Name,Type\nDoc Hollis,Shootist\n' >gang.csv
expect "$(node -p 'require(process.argv[1]).version' "$repository/package.json")" --version
expect 'a roster of 1 character' check gang.csv
for format in json csv md html; do expect 'Doc Hollis' roster gang.csv --to "$format"; done
expect 'games: 20' simulate pawn-and-pint --games 20
expect 'games: 4' simulate skedaddle --games 4 --jobs 2 --roster gang.csv --roster gang.csv

grep -q '^## zod' node_modules/sidewinder/out/main/licences.md || fail 'no notices for the main process'
grep -q '^## konva' node_modules/sidewinder/out/renderer/licences.md || fail 'no notices for the page'
grep -qi 'Open Font License' node_modules/sidewinder/out/renderer/other-licences.md || fail 'no font notices'

# The page makes the first campaign, so that file shows that the window, its preload and the library all work.
set -m
XDG_CONFIG_HOME=$folder/config npx --no -- sidewinder --library library </dev/null &
app=$!
set +m
disown
for _ in {1..120}; do
  if [[ -f library/default/campaign.json ]]; then
    echo "Installed from the $1 source: the app opens and its commands work."
    exit
  fi
  sleep 0.5
done
fail 'the app did not open'

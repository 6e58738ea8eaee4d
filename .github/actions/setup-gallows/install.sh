#!/usr/bin/env bash
# Downloads this runner's executable from a release, and puts it on PATH if its checksum is right.
set -euo pipefail

fail() {
  echo "::error::$*"
  exit 1
}

version=${VERSION:?}
version=${version#v}
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "version must name one release, such as 2.0.0."

suffix=
case "$RUNNER_OS-$RUNNER_ARCH" in
  Linux-X64) platform=linux-x64 ;;
  Linux-ARM64) platform=linux-arm64 ;;
  macOS-X64) platform=macos-x64 ;;
  macOS-ARM64) platform=macos-arm64 ;;
  Windows-X64) platform=windows-x64 suffix=.exe ;;
  Windows-ARM64) platform=windows-arm64 suffix=.exe ;;
  *) fail "Gallows has no release for $RUNNER_OS on $RUNNER_ARCH." ;;
esac
asset=gallows-$platform$suffix

folder=$RUNNER_TEMP/gallows-$version
mkdir -p "$folder"
cd "$folder"
gh release download "v$version" --repo "$REPOSITORY" --clobber -p "$asset" -p SHA256SUMS ||
  fail "$REPOSITORY has no release v$version with $asset. Check version and repository."

expected=${SHA256:-$(grep " $asset\$" SHA256SUMS || true)}
if command -v sha256sum >/dev/null; then sum=$(sha256sum <"$asset"); else sum=$(shasum -a 256 <"$asset"); fi
sum=${sum%% *}
grep -qiw "$sum" <<<"$expected" ||
  fail "$asset has the SHA-256 $sum, which is not the expected one. It was not installed."

mv "$asset" "gallows$suffix"
chmod +x "gallows$suffix"
echo "$folder" >>"$GITHUB_PATH"
echo "Installed Gallows $version ($asset, SHA-256 $sum)."

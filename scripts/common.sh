# What the scripts in this folder share. They source it.
# shellcheck shell=bash disable=SC2034,SC2119,SC2120

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# Debian 12's names.
program_packages=(
  cmake g++ ninja-build pkgconf
  libcli11-dev libeigen3-dev libfmt-dev libhwy-dev libopenblas-dev libopencv-calib3d-dev
  libopencv-core-dev libopencv-features2d-dev libopencv-imgproc-dev libraw-dev libsqlite3-dev
  libsqlitecpp-dev libstb-dev libtbb-dev libturbojpeg0-dev libvips-dev libxxhash-dev
  libcurl4-openssl-dev libheif-dev libicu-dev liblcms2-dev libssl-dev nlohmann-json3-dev
  qt6-base-dev qt6-svg-dev
  ca-certificates fonts-dejavu-core mate-backgrounds qt6-gtk-platformtheme qt6-qpa-plugins
)
lint_packages=(clang-format-19 clang-tidy-22)

say() {
  printf '%s\n' "$*" >&2
}

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# Installs those of the packages that are missing. Other systems are left as they are.
install_packages() {
  is_debian_12 || return 0
  local missing as_root=()
  mapfile -t missing < <(printf '%s\n' "$@" | grep -vxFf <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'))
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    as_root=(sudo)
    if ! command -v sudo >/dev/null; then
      say "Some packages are missing. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
  fi
  say "Installing the missing packages: ${missing[*]}"
  "${as_root[@]}" apt-get -q update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qy install --no-install-recommends "${missing[@]}" >&2
}

# Installs what the build needs and configures build/, passing any arguments to CMake.
configure() {
  install_packages "${program_packages[@]}"
  if ! cmake -S "$root" --preset release --log-level=WARNING "$@" >&2; then
    say "Semblance needs a C++20 compiler, CMake 3.25, Ninja, pkg-config, Qt 6.4 (Widgets, Svg and"
    say "Test), OpenCV, Eigen, OpenBLAS, libvips, libheif, LibRaw, libjpeg-turbo, stb, Highway, oneTBB,"
    say "SQLiteCpp, xxHash, ICU, libcurl, OpenSSL, CLI11, nlohmann-json and fmt. Debian 12 calls them:"
    say "  ${program_packages[*]}"
    return 1
  fi
}

# Builds the targets. Standard output is left to the program that runs next.
build_targets() {
  if [[ -f $build/build.ninja ]]; then
    install_packages "${program_packages[@]}"
  else
    configure
  fi
  cmake --build "$build" --target "$@" >&2
}

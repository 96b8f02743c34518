# What the scripts in this folder share. They source it.
# shellcheck shell=bash disable=SC2034,SC2119,SC2120

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${SEMBLANCE_BUILD:-$root/build}

# Debian's names. environment.yml has conda-forge's.
program_packages=(
  cmake g++ ninja-build pkgconf
  libcli11-dev libeigen3-dev libfmt-dev libhwy-dev libopenblas-dev libopencv-calib3d-dev
  libopencv-core-dev libopencv-features2d-dev libopencv-imgproc-dev libraw-dev libsqlite3-dev
  libsqlitecpp-dev libtiff-dev libtbb-dev libturbojpeg0-dev libvips-dev libxxhash-dev
  libcurl4-openssl-dev libheif-dev libicu-dev liblcms2-dev libsentencepiece-dev libssl-dev
  libavif-dev libexiv2-dev libgdk-pixbuf-2.0-dev libjxl-dev libxcb1-dev nlohmann-json3-dev
  libavcodec-dev libavformat-dev libpulse-dev libswresample-dev libswscale-dev
  libbz2-dev qt6-base-dev qt6-svg-dev
  ca-certificates fonts-dejavu-core qt6-gtk-platformtheme qt6-qpa-plugins qt6-wayland
)
test_packages=(dbus-daemon ffmpeg libimage-exiftool-perl xvfb)
lint_packages=(clang-22 clang-format-19 clang-tidy-22)

say() {
  printf '%s\n' "$*" >&2
}

is_debian() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx "VERSION_ID=\"$1\"" /etc/os-release
}

if is_debian 13; then
  # Its libheif has the codecs in packages of their own.
  program_packages+=(libheif-plugin-dav1d libheif-plugin-libde265 qt6-svg-plugins)
  test_packages+=(libheif-plugin-aomenc libheif-plugin-x265)
  # Its sentencepiece.pc asks for this.
  program_packages+=(libprotobuf-dev)
fi

# Where the libraries come from: debian, conda, or system for whatever is installed. A build keeps
# to what it was begun with.
conda=$(type -P micromamba mamba conda | head -1) || true
environment=$build/environment
if [[ ${SEMBLANCE_PACKAGES:-} ]]; then
  packages=$SEMBLANCE_PACKAGES
elif [[ -d $environment ]]; then
  packages=conda
elif is_debian 12 || is_debian 13; then
  packages=debian
elif [[ $conda && ! -f $build/build.ninja ]]; then
  packages=conda
else
  packages=system
fi
if [[ $packages == conda ]]; then
  export PATH=$environment/bin:$PATH CMAKE_PREFIX_PATH=$environment CXX=$environment/bin/g++
  unset PKG_CONFIG_PATH
fi

install_environment() {
  cmp -s "$root/environment.yml" "$environment/environment.yml" && return 0
  say "Installing the compiler and the libraries from conda-forge into $environment"
  rm -rf "$environment"
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "${conda:?install micromamba or conda first}" \
    env create --prefix "$environment" --file "$root/environment.yml" >&2
  cp "$root/environment.yml" "$environment"
}

# Installs those of the Debian packages that are missing, or else the conda environment.
install_packages() {
  if [[ $packages == conda ]]; then
    install_environment
  fi
  [[ $packages == debian ]] || return 0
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
  if ! cmake -S "$root" -B "$build" --preset "${preset:-release}" --log-level=WARNING -Wno-dev "$@" >&2; then
    say "Semblance needs a C++20 compiler and the libraries in cmake/Dependencies.cmake. With"
    say "micromamba or conda on the PATH, this script installs them. Debian calls them:"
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

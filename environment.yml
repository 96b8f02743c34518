# What Semblance is built with where Debian's packages are not to be had. scripts/common.sh installs
# it under build/, and scripts/archive packs the program with these libraries.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - cmake
  - gxx >=14,<16
  - ninja
  - pkg-config
  - sysroot_linux-64 =2.28

  - bzip2
  - cli11
  - eigen
  - exiv2
  # The tests make their videos with x264, which the LGPL build lacks.
  - ffmpeg >=7,<9 gpl*
  - fmt
  - gdk-pixbuf
  - glib
  - icu
  - lcms2
  - libavif
  - libcurl
  - libheif >=1.18
  - libhwy
  - libjpeg-turbo
  - libjxl
  - libopencv =4=headless*
  - libraw
  - libsentencepiece
  - libtiff
  - libvips
  - libxcb
  - nlohmann_json
  - openblas =*=pthreads*
  - openssl
  - pulseaudio-client
  - qt6-main
  - sqlitecpp
  - tbb-devel
  - xxhash

  # The .pc and CMake files of those above ask for these.
  - expat
  - libgl-devel
  - liblzma-devel
  - zlib

  # For the tests and the archive.
  - dbus
  - exiftool
  - jq
  - patchelf

# scripts/bench scale DATA [KEEP]: every figure of docs/reference/hashing.md, and the speed of indexing.
data=${1:?give the folder of the public data sets}
keep=${2:-$scratch}
build_targets semblance
mkdir -p "$keep/cifar"
tar -xf "$data/cifar10.tar.xz" -C "$keep/cifar" --strip-components=1 --skip-old-files
"$semblance" hashing "$keep/cifar" --library "$keep/library-cifar"
bench=$root/scripts/bench
"$bench" million "$data" "$keep"
"$bench" ranking "$data/scene15" "$keep/library-scene15" shortlist large
"$bench" camera "$data/camera"
"$bench" scattering
"$bench" training

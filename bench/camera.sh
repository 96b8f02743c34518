# scripts/bench camera FOLDER: what each further camera JPEG costs to index, against its 1/8 decode.
# That is the difference between adding 1 copy of FOLDER and adding 31 to a library of 64.
camera=${1:?give a folder of camera JPEGs}
build_targets semblance bench_jpeg_floor
photos=$scratch/camera
mkdir -p "$photos"
cp -r "$camera" "$scratch/originals"
chmod -R u+w "$scratch/originals"
add_copies() {
  for copy in $(seq "$1" "$2"); do cp -al "$scratch/originals" "$photos/$copy"; done
}
index_on() {
  rm -rf "$scratch/grown" && cp -r "$scratch/trained" "$scratch/grown"
  measure taskset -c "$1" "$semblance" index "$photos" --library "$scratch/grown"
}
add_copies 1 64
measure "$semblance" index "$photos" --library "$scratch/trained"
further=$((30 * $(find "$camera" -type f | wc -l)))
each() {
  awk -v a="$1" -v b="$2" -v n="$further" 'BEGIN { printf "%.2f", 1e3 * (a - b) / n }'
}
add_copies 65 65
index_on 0 && few_alone=$wall
index_on 0,1 && few_cpu=$cpu few_wall=$wall
add_copies 66 95
index_on 0 && alone=$(each "$wall" "$few_alone")
index_on 0,1 && own=$(each "$cpu" "$few_cpu") together=$(each "$wall" "$few_wall")
floor=$("$build/bench/bench_jpeg_floor" "$camera"/*)
echo "Each further photo: $own ms of processor time against $floor ms, $(ratio "$own" "$floor") times"
echo "$alone ms on one core and $together ms on two: $(ratio "$alone" "$together") times as fast"

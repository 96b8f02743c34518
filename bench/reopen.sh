# scripts/bench reopen: `index` of an unchanged folder of 50,000 photos, against `find` reading each
# file's size and time. To shorten the first index, 500 photos are copied 99 times.
install_packages mate-backgrounds
build_targets semblance bench_many_photos
photos=$scratch/photos
"$build/bench/bench_many_photos" /usr/share/backgrounds/mate/nature "$photos" 500 64
index=("$semblance" index "$photos" --library "$scratch/library" --json --set steps=10)
for copy in {1..99}; do
  cp -a "$photos/000" "$photos/$(printf %03d "$copy")"
done
measure "${index[@]}"

twenty_times() {
  measure bash -c 'for _ in {1..20}; do "$@" || exit; done' - "$@"
}
twenty_times "${index[@]}"
sort -u "$scratch/output"
own_cpu=$cpu own_wall=$wall
twenty_times find "$photos" -type f -printf '%s %T@\n'
echo "Processor time: $(ratio "$own_cpu" 20) s against $(ratio "$cpu" 20) s, $(ratio "$own_cpu" "$cpu") times"
echo "Time in all: $(ratio "$own_wall" 20) s against $(ratio "$wall" 20) s, $(ratio "$own_wall" "$wall") times"

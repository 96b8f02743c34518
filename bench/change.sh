# scripts/bench change SOURCE [KEEP]: what one added file and five idle minutes cost a window that is
# open on 50,000 crops of SOURCE's photos. With KEEP, a folder, a later run skips indexing them.
# SKIP_IDLE=1 spares the wait.
source_photos=${1:?give a folder of photos to cut the 50,000 from}
keep=${2:-$scratch}
build_targets semblance bench_many_photos bench_change

# The added files must not take it past the size at which codes begin.
[[ -d $keep/photos ]] || "$build/bench/bench_many_photos" "$source_photos" "$keep/photos" 49990 96
measure "$semblance" index "$keep/photos" --library "$keep/library"
"$build/bench/bench_change" "$keep/photos" "$keep/library"

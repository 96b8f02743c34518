# scripts/bench quality FOLDER [MODE...]: mAP for seeds 0, 1 and 2, and their mean.
folder=${1:?give a folder with a sub-folder for each category}
shift
(($#)) || set -- topics words
build_targets semblance
declare -A scores
for seed in 0 1 2; do
  measure "$semblance" index "$folder" --library "$scratch/library" --set "seed=$seed"
  for mode; do
    measure "$semblance" evaluate "$folder" --library "$scratch/library" --mode "$mode" --json
    scores[$mode]+=" $(field map <"$scratch/output")"
  done
done
for mode; do
  echo "$mode ${scores[$mode]}" |
    awk '{ printf "%-8s mAP %.3f  (seeds: %.3f %.3f %.3f)\n", $1, ($2 + $3 + $4) / 3, $2, $3, $4 }'
done

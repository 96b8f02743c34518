# scripts/bench leading FOLDER [LIBRARY]: with `--preset recognise`, mAP as the mean of three seeds,
# and that of `best` with the topics' share at zero. With LIBRARY, a later run skips the networks.
folder=${1:?give a folder with a sub-folder for each category}
library=${2:-$scratch/library}
build_targets semblance
declare -A scores
score() {
  measure "$semblance" evaluate "$folder" --library "$library" --mode "$2" --quick --json
  scores[$1]+=" $(field map <"$scratch/output")"
}
for seed in 0 1 2; do
  measure "$semblance" index "$folder" --library "$library" --preset recognise --set "seed=$seed" --set topic_share=0
  score best-without-topics best
  measure "$semblance" index "$folder" --library "$library" --set topic_share=0.5
  for mode in best topics words; do
    score "$mode" "$mode"
  done
done
for name in best best-without-topics topics words; do
  echo "$name ${scores[$name]}" |
    awk '{ printf "%-20s mAP %.3f  (seeds: %.3f %.3f %.3f)\n", $1, ($2 + $3 + $4) / 3, $2, $3, $4 }'
done

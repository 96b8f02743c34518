# scripts/bench names FOLDER CAPTIONS.tsv [LIBRARY]: with `--preset recognise` and three seeds, how
# often a card's name is in people's captions, and how many photos the top layer has.
folder=${1:?give a folder of photos}
captions=${2:?give a file with a path and a caption on each line}
library=${3:-$scratch/library}
build_targets semblance
for seed in 0 1 2; do
  measure "$semblance" index "$folder" --library "$library" --preset recognise --set "seed=$seed"
  "${PYTHON:-python3}" "$root/bench/names.py" "$semblance" "$folder" "$library" "$captions"
done

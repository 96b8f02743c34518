# scripts/bench captions FOLDER CAPTIONS.tsv [LIBRARY]: how often a caption finds its own photo, as
# plain text and as the window reads it.
folder=${1:?give a folder of photos}
captions=${2:?give a file with a path and a caption on each line}
library=${3:-$scratch/library}
build_targets semblance
measure "$semblance" index "$folder" --library "$library" --preset recognise
"${PYTHON:-python3}" "$root/bench/captions.py" "$semblance" "$folder" "$library" "$captions"

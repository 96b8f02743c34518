# scripts/bench people DATA [SEED]: how well faces are grouped, at once and in 20 batches, and how
# many faces of photos without people reach the People page.
data=$(realpath "${1:?give the folder that holds people, holidays, caltech and ukbench}")
build_targets semblance
helper=("${PYTHON:-python3}" "$root/bench/people.py")
"${helper[@]}" plant "$data" "$scratch" "${2:-0}"

# Each folder has a library of its own, beside the planted photos.
index() {
  measure "$semblance" index "$1" --library "$scratch/libraries/${1##*/}" --preset quick --set faces=on
}
people() {
  measure "$semblance" people "$1" --library "$scratch/libraries/${1##*/}" --json "${@:2}"
}

index "$scratch/photos"
people "$scratch/photos" --all
echo "At once: $("${helper[@]}" score "$scratch" <"$scratch/output")"

mkdir "$scratch/growing"
for batch in "$scratch"/photos/*; do
  cp -r "$batch" "$scratch/growing"
  [[ -d $scratch/libraries/growing ]] || index "$scratch/growing"
  people "$scratch/growing" --all
done
echo "In batches: $("${helper[@]}" score "$scratch" <"$scratch/output")"

cp -r "$data/caltech" "$scratch/caltech"
rm -r "$scratch"/caltech/Faces*
for folder in "$scratch/caltech" "$data/ukbench"; do
  index "$folder"
  people "$folder"
  echo "${folder##*/}: $("${helper[@]}" count "$folder" <"$scratch/output")"
done

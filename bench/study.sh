# scripts/bench study DATA [KEEP]: the tables of docs/reference/study.md. With KEEP, a folder for libraries
# and finished work, a run that was stopped goes on where it was.
data=${1:?give the folder that holds corel1k, scene15, corel5k, holidays and mnist}
keep=${2:-$scratch}
build_targets semblance

evaluate() {
  echo "== $*"
  "$semblance" evaluate "$data/$1" --library "$keep/library-$1" --resume "$keep/study-$1" "${@:2}"
}

for set in corel1k scene15 corel5k holidays; do
  evaluate "$set" --study --also 'model=lda lda_rounds=5'
done
evaluate holidays --model all --also 'model=lda input=raw' --mode topics --folds 3
echo "== digits"
"$semblance" digits "$data/mnist"

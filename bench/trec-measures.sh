# scripts/bench trec-measures FOLDER [OPTION...]: the measures of `evaluate`, against pytrec_eval's
# on the exported run. The options go to `evaluate`.
folder=${1:?give a photo folder}
shift
build_targets semblance
measure "$semblance" evaluate "$folder" --library "$scratch/library" --mode topics "$@" --json \
  --export-run "$scratch/run" --run-depth 10000000 --export-qrels "$scratch/qrels"
"${peer_python[@]}" "$root/bench/trec_measures.py" "$scratch"/{output,run,qrels}

# scripts/bench topic-peers FOLDER [TOPICS]: mAP of LDA and Pachinko allocation, against tomotopy's
# on the same word counts.
folder=${1:?give a folder with a sub-folder for each category} topics=${2:-32}
super_topics=4
build_targets semblance
# Raw and unweighted are the counts that the peer gets.
for input in raw roots; do
  for model in lda pam; do
    measure "$semblance" evaluate "$folder" --library "$scratch/library" --mode topics --json \
      --model "$model" --set "layers=$topics" --set "super_topics=$super_topics" \
      --set "input=$input" --set colour_weight=1
    echo "Semblance $model, input=$input: mAP $(field map <"$scratch/output")"
  done
done
"${peer_python[@]}" "$root/bench/topic_peers.py" "$scratch/library" "$topics" "$super_topics"

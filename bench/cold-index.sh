# scripts/bench cold-index FOLDER SCRIPT: a first index against a Python script that takes FOLDER.
folder=${1:?give a photo folder} script=${2:?give the Python script to compare with}
build_targets semblance
measure "$semblance" index "$folder" --library "$scratch/library"
echo "Semblance: $cpu s of processor time, $wall s in all, $peak MB"
own=$cpu
measure "${peer_python[@]}" "$script" "$folder"
echo "Peer:      $cpu s of processor time, $wall s in all, $peak MB"
echo "Semblance takes $(ratio "$own" "$cpu") of the peer's processor time"

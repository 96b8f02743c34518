# scripts/bench faces PORTRAITS FOLDER...: the processor time of finding faces in each FOLDER's
# photos without any, against recognition; and that of one face of PORTRAITS, against dlib's own
# Python package. The peer needs dlib and OpenCV.
: "${2:?give a folder of portraits, and at least one of other photos}"
build_targets semblance bench_faces
"$semblance" weights all >/dev/null
models=$("$semblance" weights faces)
models=${models%/*}
"$build/bench/bench_faces" empty "${@:2}"
# The two take turns, since the machine's pace changes from second to second.
for round in 1 2 3 4 5; do
  ours=$("$build/bench/bench_faces" face "$1")
  theirs=$("${peer_python[@]}" "$root/bench/faces_peer.py" time "$models" "$1")
  echo "A face, round $round: $ours ms against dlib's $theirs ms, or $(ratio "$ours" "$theirs")"
done

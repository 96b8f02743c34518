# scripts/bench dinov2 PHOTO: the network's tokens and processor time, against PyTorch's.
photo=${1:?give a photo}
build_targets semblance bench_dinov2
"$semblance" weights >/dev/null
"$build/bench/bench_dinov2" "$photo" "$scratch"
"${peer_python[@]}" "$root/bench/dinov2_peer.py" "$scratch"

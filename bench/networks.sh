# scripts/bench networks FOLDER...: each network's processor time against sgemm and ONNX Runtime's
# int8, and its cosine to fp32 on twelve photos of each FOLDER. ONNX names a folder in which to keep the peer's models.
: "${1:?give a folder of photos}"
build_targets semblance bench_networks
"$semblance" weights all >/dev/null
"$build/bench/bench_networks" best floor "$@"
"${peer_python[@]}" "$root/bench/networks_peer.py" compare "${ONNX:-$scratch}" \
  "$build/bench/bench_networks" "$scratch" "$@"

# scripts/bench scattering: processor time a plane, against Kymatio's NumPy front end.
build_targets bench_scattering
own=$("$build/bench/bench_scattering")
peer=$("${peer_python[@]}" "$root/bench/scattering_kymatio.py")
echo "Semblance $own ms, Kymatio $peer ms: $(ratio "$peer" "$own") times as fast"

# scripts/bench scattering: processor time a plane, against Kymatio's two front ends.
build_targets bench_scattering
own=$("$build/bench/bench_scattering")
for front_end in numpy torch; do
  peer=$("${peer_python[@]}" "$root/bench/scattering_kymatio.py" "$front_end")
  echo "Semblance $own ms, Kymatio with $front_end $peer ms: $(ratio "$peer" "$own") times as fast"
done

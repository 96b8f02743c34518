# scripts/bench places [SOURCES]: how fast the gazetteer is. With the folder that
# scripts/make-places takes, also how often a table without a fifth of the places is right.
sources=${1:-}

# The table is built into the program, so each table needs a program of its own.
build_with_table() {
  # shellcheck disable=SC2046
  "${CXX:-c++}" -std=c++20 -O2 -I"$root" -DBUILT_IN_FOLDER="\"$1\"" -DBUILT_IN_HASH='""' \
    "$root"/bench/places.cpp "$root"/core/base/{letter_case,plain_words}.cpp \
    "$root"/core/places/{area_map,completed_place,place,place_at,place_names}.cpp \
    "$root"/core/places/{position,table,written_place}.cpp \
    $(pkg-config --cflags --libs icu-uc icu-i18n) -o "$scratch/places"
}

build_with_table "$root/resources/places"
"$scratch/places"
if [[ -n $sources ]]; then
  "${PYTHON:-python3}" "$root/scripts/make-places" "$sources" "$scratch"
  cp "$root/resources/places/zones.bin" "$scratch"
  build_with_table "$scratch"
  "$scratch/places" "$scratch/questions.tsv"
fi

// NAMES.tsv VECTORS.bin: writes SigLIP's vector of each name, for scripts/make-names.

#include "core/analysers/embedding_space.h"
#include "core/base/blob.h"
#include "core/base/parallel.h"
#include "core/features/embedding.h"
#include "core/platform/files.h"

#include <fmt/format.h>

#include <fstream>

int main(int argc, char** argv) {
    using namespace semblance;
    if (argc != 3) {
        fmt::print(stderr, "give the list of names, and the file to write\n");
        return 2;
    }
    std::vector<std::string> names;
    std::ifstream list(argv[1]);
    for (std::string line; std::getline(list, line);) {
        names.push_back(line.substr(0, line.find('\t')));
    }
    // Only their directions matter, so each row's step is left out.
    MatrixOf<std::int8_t> vectors(std::ssize(names), siglipSpace.width);
    parallelEach(vectors.rows(), [&](Index row) {
        vectors.row(row) = Embedding::of(siglipSpace.embedText(names[row], Job())).values;
    });
    BlobWriter out;
    out.matrix(vectors);
    writeFile(argv[2], out.take());
}

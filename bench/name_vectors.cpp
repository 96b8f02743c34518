// VECTORS.bin: writes SigLIP's vector of each name in resources/names/names.txt.

#include "core/analysers/embedding_space.h"
#include "core/base/blob.h"
#include "core/base/parallel.h"
#include "core/features/embedding.h"
#include "core/features/name_list.h"
#include "core/platform/files.h"

#include <fmt/format.h>

int main(int argc, char** argv) {
    using namespace semblance;
    if (argc != 2) {
        fmt::print(stderr, "give the file to write\n");
        return 2;
    }
    // Only their directions matter, so each row's step is left out.
    MatrixOf<std::int8_t> vectors(std::ssize(listedNames()), siglipSpace.width);
    parallelEach(vectors.rows(), [&](Index row) {
        const std::string name = fmt::format("a photo of {}", listedNames()[row].sense);
        vectors.row(row) = Embedding::of(siglipSpace.embedText(name, Job())).values;
    });
    BlobWriter out;
    NameVectors{vectors, siglipSpace.logitScale, siglipSpace.logitBias}.write(out);
    writeFile(argv[1], out.take());
}

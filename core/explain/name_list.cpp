#include "core/explain/name_list.h"

#include "core/base/blob.h"
#include "core/base/built_in_file.h"
#include "core/base/parallel.h"
#include "core/base/products.h"
#include "core/base/rows.h"

SEMBLANCE_BUILT_IN_FILE(builtInNames, "names.tsv")

namespace semblance {

NameList NameList::in(const EmbeddingSpace& space) {
    NameList list{.vectors = BlobReader(space.nameVectors()).matrix<MatrixOf<std::int8_t>>()};
    list.rarity.resize(list.vectors.rows());
    std::string_view lines = asText(builtInNames());
    for (float& rarity : list.rarity) {
        const std::size_t tab = lines.find('\t');
        list.names.push_back(lines.substr(0, tab));
        rarity = static_cast<float>(lines.at(tab + 1) - '0');
        lines.remove_prefix(lines.find('\n') + 1);
    }
    return list;
}

Matrix NameList::productsWith(const Matrix& embeddings) const {
    Matrix products(embeddings.rows(), vectors.rows());
    parallelPieces(vectors.rows(), 512, [&](Index first, Index size) {
        products.middleCols(first, size) =
            rowProducts(embeddings, withUnitRows(vectors.middleRows(first, size).cast<float>()));
    });
    return products;
}

} // namespace semblance

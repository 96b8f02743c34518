#include "core/features/embedding.h"

#include "core/base/blob.h"

namespace semblance {

Embedding Embedding::of(const Vector& unit) {
    const float step = unit.cwiseAbs().maxCoeff() / 127;
    return {(unit / step).array().round().cast<std::int8_t>(), step};
}

Bytes Embedding::toBlob() const {
    BlobWriter out;
    out.matrix(values);
    out.number(step);
    return out.take();
}

Embedding Embedding::fromBlob(ByteView blob, Index width) {
    BlobReader in(blob);
    Embedding embedding{in.matrix<decltype(values)>(), in.number<float>()};
    BlobReader::require(embedding.values.size() == width && embedding.step > 0 &&
                        embedding.step <= 1);
    return embedding;
}

} // namespace semblance

#include "core/topics/baselines/harmonium.h"

namespace semblance {

Harmonium::Harmonium(BlobReader& in)
    : form_(DocumentForm::read(in)), layer_(BoltzmannLayer::read(in)) {
    BlobReader::require(layer_.weights.rows() == form_.words.wordCount());
}

BlobWriter Harmonium::startBlob(std::int32_t tag) const {
    BlobWriter out;
    out.number(tag);
    form_.write(out);
    layer_.write(out);
    return out;
}

} // namespace semblance

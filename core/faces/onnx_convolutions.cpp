#include "core/faces/onnx_convolutions.h"

#include "core/media/byte_cursor.h"

#include <map>

namespace semblance {
namespace {

/// The numbers that onnx.proto gives its fields.
enum class OnnxField : std::uint8_t {
    GraphOfModel = 7,
    NodeOfGraph = 1,
    TensorOfGraph = 5,
    InputOfNode = 1,
    OperatorOfNode = 4,
    NameOfTensor = 8,
    DataOfTensor = 9,
};

std::uint64_t varintFrom(ByteCursor& in) {
    std::uint64_t value = 0;
    std::uint64_t byte = 0x80;
    for (unsigned shift = 0; byte >= 0x80 && shift < 64; shift += 7) {
        byte = in.littleEndian(1);
        value |= (byte & 0x7FU) << shift;
    }
    return value;
}

/// Each value of that field in a protocol buffer whose fields are all varints or strings.
std::vector<std::string_view> valuesOfField(std::string_view message, OnnxField field) {
    constexpr std::uint64_t stringType = 2;
    std::vector<std::string_view> values;
    for (ByteCursor in(message); !in.atEnd();) {
        const std::uint64_t key = varintFrom(in);
        const std::uint64_t number = varintFrom(in);
        const std::string_view value = in.take(key % 8 == stringType ? number : 0);
        if (key / 8 == static_cast<std::uint64_t>(field)) {
            values.push_back(value);
        }
    }
    return values;
}

} // namespace

std::vector<OnnxConvolution> convolutionsInOnnx(ByteView file) {
    using enum OnnxField;
    const std::string_view graph = valuesOfField(asText(file), GraphOfModel).at(0);
    std::map<std::string_view, Vector> tensors;
    for (const std::string_view tensor : valuesOfField(graph, TensorOfGraph)) {
        const std::string_view data = valuesOfField(tensor, DataOfTensor).at(0);
        Vector& values = tensors[valuesOfField(tensor, NameOfTensor).at(0)];
        values.resize(static_cast<Index>(data.size() / sizeof(float)));
        std::ranges::copy(data, reinterpret_cast<char*>(values.data()));
    }
    std::vector<OnnxConvolution> layers;
    for (const std::string_view node : valuesOfField(graph, NodeOfGraph)) {
        if (valuesOfField(node, OperatorOfNode).at(0) == "Conv") {
            const std::vector<std::string_view> inputs = valuesOfField(node, InputOfNode);
            const Vector& weights = tensors.at(inputs.at(1));
            const Vector& bias = tensors.at(inputs.at(2));
            layers.push_back(
                {Matrix::Map(weights.data(), bias.size(), weights.size() / bias.size()), bias});
        }
    }
    return layers;
}

} // namespace semblance

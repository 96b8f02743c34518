#include "core/nn/onnx_layers.h"

#include "core/base/translate.h"
#include "core/media/byte_cursor.h"

#include <map>

namespace semblance {
namespace {

/// The numbers that onnx.proto gives its fields.
enum class OnnxField : std::uint8_t {
    GraphOfModel = 7,
    NoteOfModel = 14,
    KeyOfNote = 1,
    ValueOfNote = 2,
    NodeOfGraph = 1,
    TensorOfGraph = 5,
    InputOfNode = 1,
    OperatorOfNode = 4,
    SideOfTensor = 1,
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

struct OnnxValue {
    /// The varint, or the length of the string.
    std::uint64_t number = 0;
    std::string_view text;
};

/// Each value of that field in a protocol buffer whose fields are all varints or strings.
std::vector<OnnxValue> valuesOfField(std::string_view message, OnnxField field) {
    constexpr std::uint64_t stringType = 2;
    std::vector<OnnxValue> values;
    for (ByteCursor in(message); !in.atEnd();) {
        const std::uint64_t key = varintFrom(in);
        const std::uint64_t number = varintFrom(in);
        const std::string_view text = in.take(key % 8 == stringType ? number : 0);
        if (key / 8 == static_cast<std::uint64_t>(field)) {
            values.push_back({number, text});
        }
    }
    return values;
}

std::string_view textOfField(std::string_view message, OnnxField field) {
    return valuesOfField(message, field).at(0).text;
}

/// By name, with a row for each step along the first side. Single numbers are left out.
std::map<std::string_view, Matrix> constantsOfGraph(std::string_view graph) {
    using enum OnnxField;
    std::map<std::string_view, Matrix> constants;
    for (const auto& [size, tensor] : valuesOfField(graph, TensorOfGraph)) {
        const std::vector<OnnxValue> data = valuesOfField(tensor, DataOfTensor);
        const std::vector<OnnxValue> sides = valuesOfField(tensor, SideOfTensor);
        if (data.empty() || sides.empty() || sides[0].number == 0) {
            continue;
        }
        const auto rows = static_cast<Index>(sides[0].number);
        Matrix& values = constants[textOfField(tensor, NameOfTensor)];
        values.resize(rows, static_cast<Index>(data[0].number / sizeof(float)) / rows);
        std::copy_n(data[0].text.begin(), elements(values).size_bytes(),
                    reinterpret_cast<char*>(values.data()));
    }
    return constants;
}

Vector flattened(const Matrix& values) {
    return Vector::Map(values.data(), values.size());
}

/// `terms` are the scale, the shift, the mean and the variance.
void takeInBatchNorm(OnnxLayer& layer, const std::vector<const Matrix*>& terms) {
    // ONNX's default.
    constexpr float epsilon = 1e-5F;
    const Vector factor =
        flattened(*terms.at(0)).array() / (flattened(*terms.at(3)).array() + epsilon).sqrt();
    layer.weights.array().colwise() *= factor.transpose().array();
    layer.bias = (layer.bias - flattened(*terms[2])).cwiseProduct(factor) + flattened(*terms[1]);
}

} // namespace

std::vector<OnnxLayer> layersInOnnx(ByteView file) {
    using enum OnnxField;
    const std::string_view graph = textOfField(asText(file), GraphOfModel);
    const std::map<std::string_view, Matrix> constants = constantsOfGraph(graph);
    std::vector<OnnxLayer> layers;
    bool followsLayer = false;
    for (const auto& [size, node] : valuesOfField(graph, NodeOfGraph)) {
        const std::string_view kind = textOfField(node, OperatorOfNode);
        std::vector<const Matrix*> given;
        for (const OnnxValue& input : valuesOfField(node, InputOfNode)) {
            if (const auto found = constants.find(input.text); found != constants.end()) {
                given.push_back(&found->second);
            }
        }
        const std::size_t before = layers.size();
        if (given.empty()) {
            followsLayer = followsLayer && kind == "Identity";
            continue;
        }
        const Matrix& first = *given.front();
        if (kind.starts_with("Conv") || (kind == "Mul" && first.size() > 1)) {
            layers.push_back(
                {first, given.size() > 1 ? flattened(*given[1]) : Vector::Zero(first.rows())});
        } else if (kind == "MatMul") {
            layers.push_back({first.transpose(), Vector::Zero(first.cols())});
        } else if (followsLayer && kind == "Add") {
            layers.back().bias = flattened(first);
        } else if (followsLayer && kind == "BatchNormalization") {
            takeInBatchNorm(layers.back(), given);
        }
        followsLayer = layers.size() > before && given.size() == 1;
    }
    return layers;
}

std::string_view noteInOnnx(ByteView file, std::string_view key) {
    using enum OnnxField;
    for (const auto& [size, note] : valuesOfField(asText(file), NoteOfModel)) {
        if (textOfField(note, KeyOfNote) == key) {
            return textOfField(note, ValueOfNote);
        }
    }
    throw Error(translate("the model lacks a part of its metadata"));
}

} // namespace semblance

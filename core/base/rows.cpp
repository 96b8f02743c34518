#include "core/base/rows.h"

namespace semblance {

Vector columnSums(const MatrixView& rows) {
    Vector sums = Vector::Zero(rows.cols());
    for (Index row = 0; row < rows.rows(); ++row) {
        sums += rows.row(row);
    }
    return sums;
}

Vector meanRow(const MatrixView& rows) {
    return columnSums(rows) / rows.rows();
}

Matrix centredOn(const MatrixView& rows, const Vector& centre) {
    Matrix centred(rows.rows(), rows.cols());
    for (Index row = 0; row < rows.rows(); ++row) {
        centred.row(row) = rows.row(row) - centre;
    }
    return centred;
}

Matrix withUnitRows(Matrix rows) {
    for (auto row : rows.rowwise()) {
        row.normalize();
    }
    return rows;
}

Matrix standardisedColumns(const MatrixView& values) {
    const Matrix centred = centredOn(values, meanRow(values));
    const Vector lengths = columnSums(centred.cwiseAbs2()).cwiseSqrt().cwiseMax(1e-6F);
    return centred * lengths.cwiseInverse().asDiagonal();
}

} // namespace semblance

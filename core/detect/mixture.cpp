#include "core/detect/mixture.h"

#include "core/numeric/cbor.h"
#include "core/numeric/gaussian_kernel.h"

namespace flowsieve {

Matrix Mixture::logTerms(const Matrix& tile) const
{
    Matrix terms(tile.rows(), components.size());
    const Matrix lanes = inLanes(tile);
    std::vector<float> distances(lanes.columns());
    for (std::size_t index = 0; index < components.size(); ++index) {
        const Gaussian& component = components[index];
        squaredWhitenedLengths(lanes, component.mean, component.whitening, distances);
        for (std::size_t row = 0; row < tile.rows(); ++row)
            terms.row(row)[index] = component.logPeak - distances[row] / 2;
    }
    return terms;
}

QCborArray Mixture::save() const
{
    QCborArray saved;
    for (const Gaussian& component : components) {
        QCborArray strips;
        for (const Matrix& strip : component.whitening)
            strips.append(toCbor(strip));
        saved.append(QCborMap{
            {"mean", toCbor(component.mean)}, {"whitening", strips}, {"log_peak", component.logPeak}});
    }
    return saved;
}

Mixture Mixture::load(const QCborValue& saved, std::size_t width)
{
    Mixture mixture;
    for (const QCborValue savedComponent : saved.toArray()) {
        Gaussian component{floatsFrom(savedComponent["mean"], width),
                           {},
                           static_cast<float>(numberFrom(savedComponent["log_peak"]))};
        std::size_t columns = 0;
        for (const QCborValue strip : savedComponent["whitening"].toArray()) {
            component.whitening.push_back(matrixFrom(strip));
            columns += component.whitening.back().columns();
            expectIntact(component.whitening.back().rows() == columns);
        }
        expectIntact(columns == width);
        mixture.components.push_back(std::move(component));
    }
    expectIntact(!mixture.components.empty());
    return mixture;
}

} // namespace flowsieve

#include "tests/detect/fitting.h"

#include "core/detect/registry.h"

#include <cmath>

namespace flowsieve::test {

FeatureRows formulaRows(int first, int count, double stretch)
{
    FeatureRows rows{Matrix(count, 4), {}, 2, 11};
    for (int row = first; row < first + count; ++row) {
        for (int axis = 0; axis < 4; ++axis) {
            const double wave = std::pow(std::sin(0.7 * (row + 1) * std::sqrt(axis + 2.5)), 3);
            rows.numbers.row(row - first)[axis] = static_cast<float>(0.5 + stretch * 0.5 * wave);
        }
        rows.hot.push_back(4 + row % 3);
        rows.hot.push_back(7 + row * row % 7 % 4);
    }
    return rows;
}

std::vector<Label> referenceLabels()
{
    const Matrix rows = referenceRows().dense();
    std::vector<Label> labels(rows.rows());
    for (std::uint32_t row = 0; row < rows.rows(); ++row) {
        const std::span x = rows.row(row);
        labels[row] = 3 * x[0] - 2 * x[1] + x[4] + std::sin(1.3 * row) > 1.7 ? Label::Attack : Label::Benign;
    }
    return labels;
}

FeatureRows numbersOnly(Matrix numbers)
{
    const std::size_t width = numbers.columns();
    return {.numbers = std::move(numbers), .width = width};
}

FittedScorer fitScorer(const QString& name, const FeatureRows& rows, const QMap<QString, double>& settings,
                       std::span<const Label> labels, const ProgressCallback& progress)
{
    const ScorerKind* kind = findScorer(name);
    Parameters parameters = kind->parameters;
    parameters.insert(parameters.end(), {&parameter::epochs, &parameter::batch});
    ParameterValues values;
    for (const Parameter* parameter : parameters)
        values.set(*parameter, settings.value(parameter->key, parameter->initial));
    Task task({}, progress);
    return kind->fit({{rows, rows.dense()}, labels, nullptr, values, {{16, 8}}, 1}, task);
}

std::vector<float> scoresFrom(const Scorer& scorer, const FeatureRows& rows)
{
    Task task;
    return scorer.scoreAll({rows, rows.dense()}, task);
}

double largestGap(std::span<const float> actual, const QList<double>& expected)
{
    if (std::ssize(actual) != expected.size())
        return HUGE_VAL;
    double gap = 0;
    for (qsizetype index = 0; index < expected.size(); ++index)
        gap = std::isnan(actual[index]) ? HUGE_VAL : std::max(gap, std::abs(actual[index] - expected[index]));
    return gap;
}

} // namespace flowsieve::test

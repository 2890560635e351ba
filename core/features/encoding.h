// Turns a table's number and category columns into a detector's inputs. Learnt from training rows alone.
#pragma once

#include "core/features/feature_rows.h"
#include "core/table/table.h"

#include <QCborMap>

namespace flowsieve {

/// What the logarithm of a number is divided by.
enum class Scaling {
    Spread, ///< √sd: halfway between leaving all logarithms as they are, and giving all the same spread.
    Range,  ///< Its training range, which becomes [0, 1].
};

/// The defaults are those of Wang et al. (2023).
struct EncodingOptions
{
    Scaling scaling = Scaling::Range;
    bool service = false; ///< Adds a category: the lower of a row's two ports.
    bool context = false; ///< Takes in the context columns.
};

class Encoding
{
public:
    /// A category keeps its most frequent levels; the others share its "unseen" input.
    static constexpr std::size_t mostLevels = 256;

    /// Throws if the table has no column that could be an input.
    static Encoding fit(const Table& table, std::span<const Row> rows, EncodingOptions options = {});

    /// Throws if the table lacks a column that was there in training. Columns are matched by name.
    /// A context column alone may be missing; its mean then stands in.
    FeatureRows encode(const Table& table, std::span<const Row> rows) const;

    std::size_t width() const;
    std::vector<Field> fields() const;

    /// Whether a category certainly did not have this level in training.
    bool neverSaw(const QString& column, std::string_view level) const;

    QCborMap save() const;
    static Encoding load(const QCborMap& saved);

private:
    /// Shifts and divides signedLog().
    struct Scale
    {
        QString column;
        double low = 0;
        double span = 1;
        double beneath = -0.25; ///< Cells without a finite value lie just outside the training range.
        double above = 1.25;
        std::optional<double> standIn; ///< Of a context column.

        float operator()(double cell) const;
    };

    struct Category
    {
        QString column;
        std::vector<QString> levels; ///< Case-folded and sorted. The input after them means "unseen".

        std::uint32_t indexOf(std::string_view level) const;
    };

    struct Service
    {
        std::vector<Field> ports; ///< None if there is no such input.
        std::vector<float> known; ///< Ascending. The input after them means "another".

        std::vector<float> of(const Table& table, std::span<const Row> rows) const;
    };

    static Scale fitScale(const Column& column, std::span<const Row> rows, Scaling scaling);
    static Service fitService(const Table& table, std::span<const Row> rows);
    void checkColumns(const Table& table) const;

    std::vector<Scale> m_scales;
    std::vector<Category> m_categories;
    Service m_service;
};

/// sign(x) · log(1 + |x|).
double signedLog(double value);

/// A category's level as it is compared: letter case does not count.
QString foldedLevel(std::string_view level);

/// The most frequent levels among these rows, folded and sorted.
std::vector<QString> frequentLevels(const Column& column, std::span<const Row> rows, std::size_t limit);

} // namespace flowsieve

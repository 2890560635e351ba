// The input is the CBOR of a model file, which gets its checksum here as it would from a forger. The model
// must be refused, or give finite scores and reasons.
#include "core/base/error.h"
#include "core/model/bounded_cbor.h"
#include "core/model/model_file.h"
#include "core/triage/explainer.h"

#include <QCborArray>
#include <QCryptographicHash>

#include <cmath>

using namespace flowsieve;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace {

Table rowsFor(const Model& model)
{
    Table table = Table::withFields(model.fields());
    for (const double number : {0.0, 443.0, 1e300, qQNaN()}) {
        for (Column& column : table.columns) {
            if (column.field.storage() == Storage::Numbers)
                column.numbers.push_back(number);
            else
                column.text.push(number > 0 ? "tcp" : "6");
        }
        table.labels.push_back(Label::Unknown);
    }
    return table;
}

void use(Model model)
{
    Task task;
    const Table table = rowsFor(model);
    const Rows rows = indices(table.rowCount());
    const std::vector<float> scores = model.score(table, 1, task);
    if (!std::ranges::all_of(scores, [](float score) { return std::isfinite(score); }))
        qFatal("A score is not finite");
    model.drift.observe(table, rows, scores);
    model.drift.notes(model.expectedFalseAlarms());
    if (model.normal)
        Explainer(model).explain(table, std::span(rows).last(1), 1, task);
}

QByteArray mutatedBytes(QByteArray bytes, Random& random)
{
    const qsizetype size = bytes.size();
    bytes.append(4, '\0');
    const auto changed = qsizetype(LLVMFuzzerMutate(bytes.data(), size, bytes.size()));
    return bytes.first(random() % 2 == 0 ? size : changed);
}

QCborValue mutatedLeaf(const QCborValue& value, Random& random)
{
    if (value.isByteArray())
        return mutatedBytes(value.toByteArray(), random);
    if (value.isString())
        return QString::fromUtf8(mutatedBytes(value.toString().toUtf8(), random));
    const qint64 whole = value.isInteger() ? value.toInteger() % (qint64{1} << 62) : 0;
    const QCborArray others{whole + 1, whole - 1, whole / 2, -1,     0,       1 << 30, qint64{1} << 62,
                            1e-300,    1e38,      1e300,     -1e300, qQNaN(), nullptr};
    return others[qsizetype(random() % others.size())];
}

/// Changes one part, so that the whole still parses.
QCborValue mutated(const QCborValue& value, Random& random)
{
    if (random() % 64 == 0)
        return mutatedLeaf({}, random);
    if (QCborMap map = value.toMap(); !map.isEmpty()) {
        const auto entry = map.begin() + qsizetype(random() % map.size());
        entry.value() = mutated(entry.value(), random);
        return map;
    }
    QCborArray array = value.toArray();
    if (array.isEmpty())
        return mutatedLeaf(value, random);
    const auto index = qsizetype(random() % array.size());
    const QCborValue item = array.takeAt(index);
    if (const auto choice = random() % 8; choice > 0)
        array.insert(index, choice == 1 ? item : mutated(item, random));
    if (random() % 8 == 0)
        array.append(item);
    return array;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed)
{
    Random random(seed);
    const std::optional<QCborValue> saved = parseBoundedCbor(QByteArray(data, qsizetype(size)));
    const QByteArray bytes = saved && random() % 8 != 0 ? mutated(*saved, random).toCbor() : QByteArray();
    if (bytes.isEmpty() || std::cmp_greater(bytes.size(), room))
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(bytes, data);
    return bytes.size();
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray content(data, qsizetype(size));
    const QByteArray checksum = QCryptographicHash::hash(content, QCryptographicHash::Sha256);
    try {
        use(modelFromBytes("FlowSieve model\x01" + checksum + content, "input"));
        return 0;
    } catch (const Error&) {
        return 0;
    }
}

#include "core/model/disclosure.h"

#include "core/table/address.h"

#include <QCborArray>
#include <QRegularExpression>

namespace flowsieve {

namespace {

bool spellsAnAddress(const QString& level)
{
    static const QRegularExpression mac(QStringLiteral("^[0-9a-f]{2}([-:.]?[0-9a-f]{2}){5}$"));
    return Address::parse(level.toStdString()) || (level.size() > 12 && mac.match(level).hasMatch());
}

QStringList columnsWithAddresses(const Model& model)
{
    QStringList columns;
    for (const TrainedMember& member : model.members) {
        for (const QCborValue category : member.encoding->save().value("categories").toArray()) {
            if (std::ranges::any_of(category["levels"].toVariant().toStringList(), spellsAnAddress))
                columns.append(category["column"].toString());
        }
    }
    columns.removeDuplicates();
    return columns;
}

/// A scorer is taken to keep rows unless it is known not to.
bool keepsTrainingRows(const Member& member)
{
    const QStringList summarising{"ae", "dsvdd", "gmm", "habits", "iforest", "lasso", "logistic", "norms"};
    return !summarising.contains(QLatin1String(member.kind->name));
}

} // namespace

QString disclosureOf(const Model& model)
{
    QStringList sentences{Tr::tr("The model holds the names of the training files and of their columns, the "
                                 "usual range of each number, and the common values of each category.")};
    if (std::ranges::any_of(model.detector().members, keepsTrainingRows))
        sentences << Tr::tr(
            "It also holds training rows in encoded form, from which these can be read back.");
    const QStringList columns = columnsWithAddresses(model);
    sentences << (columns.isEmpty() ? Tr::tr("It holds no addresses.")
                                    : Tr::tr("It holds addresses, since it learnt from these columns: %1.")
                                          .arg(columns.join(u", ")));
    return sentences.join(u' ');
}

} // namespace flowsieve

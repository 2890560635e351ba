#include "core/model/kept_model.h"

#include "core/model/model_file.h"
#include "core/numeric/cbor.h"

#include <QCryptographicHash>

namespace flowsieve {

namespace {

QString keepByContent(StageCache& cache, const QCborMap& saved)
{
    const QByteArray hash = QCryptographicHash::hash(QCborValue(saved).toCbor(), QCryptographicHash::Sha1);
    QString key = "model/" + QString::fromLatin1(hash.toHex());
    cache.store(key, saved);
    return key;
}

QCborMap stageOf(StageCache& cache, const QString& key)
{
    const std::optional<QCborMap> stage = cache.find(key);
    expectIntact(stage.has_value());
    return stage.value_or(QCborMap());
}

/// Where a model file has a part, a kept model may have the key of the stage that holds it.
QCborMap partOf(StageCache& cache, const QCborValue& partOrKey)
{
    return partOrKey.isString() ? stageOf(cache, partOrKey.toString()) : partOrKey.toMap();
}

} // namespace

void keepMember(StageCache& cache, Training& training, const Member& member, const TrainedMember& trained)
{
    QCborMap saved{{"scorer", trained.scorer->save()}, {"encoding", trained.encoding->save()}};
    if (trained.encoder)
        saved.insert(QStringLiteral("encoder"), training.networkKeyOf(member));
    cache.store(training.keyOf(member), saved);
}

bool hasKeptMember(StageCache& cache, Training& training, const Member& member)
{
    return cache.find(training.keyOf(member))
           && (member.space == Space::Raw || cache.find(training.networkKeyOf(member)));
}

QString keepModel(StageCache& cache, const Model& model)
{
    return keepByContent(cache, modelToCbor(model));
}

QString keepModel(StageCache& cache, const Model& outline, const QStringList& memberKeys,
                  const QString& normalKey)
{
    QCborMap saved = modelToCbor(outline);
    saved.insert(QStringLiteral("members"), QCborArray::fromStringList(memberKeys));
    saved.insert(QStringLiteral("normal"), normalKey);
    return keepByContent(cache, saved);
}

Model keptModel(StageCache& cache, const QString& key)
{
    QCborMap saved = stageOf(cache, key);
    QCborArray members;
    QCborMap before;
    for (const QCborValue kept : saved.value("members").toArray()) {
        QCborMap member = partOf(cache, kept);
        const QCborMap whole = member;
        // As in a model file, what is the same as in the member before is left out, and so computed once.
        for (const QString shared : {"encoding", "encoder"}) {
            if (member.value(shared) != before.value(shared))
                break;
            member.remove(shared);
        }
        if (const QCborValue encoder = member.value("encoder"); encoder.isString())
            member.insert(QStringLiteral("encoder"), partOf(cache, encoder).value("encoder"));
        members.append(member);
        before = whole;
    }
    saved.insert(QStringLiteral("members"), members);
    if (const QCborValue normal = saved.value("normal"); normal.isString())
        saved.insert(QStringLiteral("normal"), partOf(cache, normal));
    return modelFromCbor(saved);
}

} // namespace flowsieve

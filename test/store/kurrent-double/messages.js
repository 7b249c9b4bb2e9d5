import gossip from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_pb.js';
import features from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_pb.js';
import shared from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb.js';
import status from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/status_pb.js';
import streams from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb.js';
import any from 'google-protobuf/google/protobuf/any_pb.js';

const { AppendResp, BatchAppendResp, ReadResp } = streams;
const TICKS_PER_MS = 10_000n;

const identifier = (stream) => new shared.StreamIdentifier().setStreamName(Buffer.from(stream).toString('base64'));

const uuid = (id) => new shared.UUID().setString(id);

export const streamIn = (options) => Buffer.from(options.getStreamIdentifier().getStreamName_asU8()).toString();

export const recordIn = (proposed) => ({
  id: proposed.getId().getString(),
  type: proposed.getMetadataMap().get('type'),
  contentType: proposed.getMetadataMap().get('content-type'),
  data: Buffer.from(proposed.getData_asU8()),
  metadata: Buffer.from(proposed.getCustomMetadata_asU8()),
});

export function recorded(stream, revision, { id, type, contentType, data, metadata, created }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(uuid(id))
    .setStreamIdentifier(identifier(stream))
    .setStreamRevision(String(revision))
    .setData(data.toString('base64'))
    .setCustomMetadata(metadata?.toString('base64') ?? '');
  event
    .getMetadataMap()
    .set('type', type)
    .set('content-type', contentType)
    .set('created', String(BigInt(created) * TICKS_PER_MS));
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setNoPosition(new shared.Empty()));
}

export const streamNotFound = (stream) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));

export const confirmation = () => new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation());

export const caughtUp = () => new ReadResp().setCaughtUp(new ReadResp.CaughtUp());

export function appendReply(revision) {
  return revision === undefined
    ? new AppendResp().setWrongExpectedVersion(new AppendResp.WrongExpectedVersion())
    : new AppendResp().setSuccess(new AppendResp.Success().setCurrentRevision(String(Math.max(revision, 0))));
}

const batchResponse = (correlationId, stream) =>
  new BatchAppendResp().setCorrelationId(uuid(correlationId)).setStreamIdentifier(identifier(stream));

function batchError(correlationId, stream, name, error) {
  const details = new any.Any();
  details.pack(error.serializeBinary(), `event_store.client.${name}`);
  return batchResponse(correlationId, stream).setError(new status.Status().setDetails(details));
}

export function batchReply(correlationId, stream, revision) {
  if (revision === undefined) {
    return batchError(correlationId, stream, 'WrongExpectedVersion', new shared.WrongExpectedVersion());
  }
  const success = new BatchAppendResp.Success().setCurrentRevision(String(Math.max(revision, 0)));
  return batchResponse(correlationId, stream).setSuccess(success);
}

export function batchTooLarge(correlationId, stream, maxBytes) {
  const error = new shared.MaximumAppendSizeExceeded().setMaxappendsize(maxBytes);
  return batchError(correlationId, stream, 'MaximumAppendSizeExceeded', error);
}

export const batchTimeout = (correlationId, stream) =>
  batchError(correlationId, stream, 'Timeout', new shared.Timeout());

export const supportedMethods = (version) =>
  new features.SupportedMethods()
    .setEventStoreServerVersion(version)
    .setMethodsList(
      ['read', 'append', 'batchappend'].map((method) =>
        new features.SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(method),
      ),
    );

export function clusterInfo(nodes, leader) {
  const { LEADER, FOLLOWER } = gossip.MemberInfo.VNodeState;
  return new gossip.ClusterInfo().setMembersList(
    nodes.map((node) =>
      new gossip.MemberInfo()
        .setInstanceId(uuid(node.id))
        .setState(node === leader ? LEADER : FOLLOWER)
        .setIsAlive(node.isUp)
        .setHttpEndPoint(new gossip.EndPoint().setAddress(node.host).setPort(node.port)),
    ),
  );
}

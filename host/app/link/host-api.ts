// What a page may ask of its host, inferred from the features' own declarations.
import type { FeedsOf, RequestsOf } from '../../rpc/feature.ts';
import type { listFeatures } from '../../session/features.ts';

type AllFeatures = ReturnType<typeof listFeatures>;
type Requests = RequestsOf<AllFeatures>;
type Feeds = FeedsOf<AllFeatures>;

export type FeatureName = keyof AllFeatures;
export type RequestName = keyof Requests;
export type FeedName = keyof Feeds;
export type FieldsOf<Name extends RequestName> = Requests[Name]['fields'];
export type ReplyTo<Name extends RequestName> = Requests[Name]['reply'];
export type NewsOf<Name extends FeedName> = Feeds[Name];

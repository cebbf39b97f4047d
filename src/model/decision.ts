/** What a user has said of a finding or a known defect. At most one field is set. */
export interface Decision {
  /** Its cause is known, wherever its replay fails. */
  readonly accepted?: { readonly reason: string } | undefined;
  /** It is fixed, so a failure of its replay is new on any release. */
  readonly pinned?: true | undefined;
}

export { receiptKinds, tenderNames as tenders } from "#contract/receipts.ts";
